// What Argo CD says of a label or an annotation whose value is a number or a boolean.
const NOT_TEXT =
  /Kind=(?<kind>\w+) [\w-]*\/(?<name>\S+): \.metadata\.(?<map>annotations|labels) accessor error: [a-z -]+"(?<key>[^"]+)": (?<value>true|false|0|-?[1-9]\d{0,14}) is of/;

export interface UnquotedEntry {
  kind: string;
  name: string;
  /** `labels` or `annotations`. */
  map: string;
  key: string;
  value: number | boolean;
}

export function unquotedEntryIn(message: string): UnquotedEntry | undefined {
  const { kind, name, map, key, value } = NOT_TEXT.exec(message)?.groups ?? {};
  return kind && name && map && key && value ? { kind, name, map, key, value: JSON.parse(value) } : undefined;
}
