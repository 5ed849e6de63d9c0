// List items that share a key, and what would break if one of them went.
import { fieldsIn } from '../../../kubernetes/fields.ts';
import { canonical, dig, type JsonObject, objectAt, textAt } from '../../../kubernetes/json.ts';
import { formatPath, namesOf, type Path, parsePath, valueAt } from '../../../kubernetes/path.ts';
import { type ResourceRef, sameResource } from '../../../kubernetes/resource.ts';
import { fieldAt, isBuiltIn } from '../../../kubernetes/schema.ts';
import { selects } from '../../../kubernetes/selector.ts';
import type { Situation } from '../../situation.ts';
import { toResourceFacts } from '../signal.ts';
import type { ErrorFacts } from './facts.ts';

const REPEAT = /duplicate entries for key|\$setElementOrder|mountPath: Invalid value: "[^"]*": must be unique/;
/** Many lists can be refused in these words, so only the one that is named counts. */
const REPEAT_IN_LIST = /(\S{1,200})\[\d+\]: Duplicate value/;
/** A custom resource that holds a pod template keys these lists as Kubernetes does. */
const CONTAINER_LISTS = new Map([
  ['ports', 'containerPort'],
  ['env', 'name'],
  ['volumeMounts', 'mountPath'],
]);

export function refusesRepeats(cause: string): boolean {
  return REPEAT.test(cause) || REPEAT_IN_LIST.test(cause);
}

/** Last first, so that removing one does not move the next. */
export function findRepeats(cause: string, document: JsonObject): string[] {
  const inAnyList = REPEAT.test(cause);
  const named = REPEAT_IN_LIST.exec(cause)?.[1]?.replace(/^\[/, '');
  if (!inAnyList && !named) return [];
  const paths = [...fieldsIn(document)].flatMap(({ path, value }) => {
    const key = Array.isArray(value) && keyOfList(document, path, cause);
    if (!key || !(inAnyList || formatPath(path) === named)) return [];
    // One port number may serve both TCP and UDP.
    const keys = value.map((item) => canonical([dig(item, key) ?? null, dig(item, 'protocol') ?? 'TCP']));
    return keys.flatMap((each, index) => (keys.lastIndexOf(each) > index ? [formatPath([...path, index])] : []));
  });
  return paths.reverse();
}

function keyOfList(document: JsonObject, path: Path, cause: string): string | undefined {
  if (isBuiltIn(document)) return fieldAt(document, path)?.mergeKey;
  const [parent = '', list = ''] = namesOf(path).slice(-2);
  return /^(?:initC|c)ontainers$/.test(parent) && cause.includes(`.${list}`) ? CONTAINER_LISTS.get(list) : undefined;
}

/** Where a probe of the workload, or a Service of its pods, names one of these container ports. */
export function findPortUsers(
  workload: ResourceRef,
  manifest: JsonObject,
  repeats: string[],
  { evidence }: Situation,
): ErrorFacts['portUsers'] {
  const numbers = new Map(
    repeats.flatMap((path) => {
      const port = valueAt(manifest, parsePath(path));
      const number = dig(port, 'containerPort');
      return typeof number === 'number' ? [[textAt(port, 'name'), number] as const] : [];
    }),
  );
  if (numbers.size === 0) return [];
  const labels = objectAt(manifest, 'spec', 'template', 'metadata', 'labels');
  const users = evidence.resources.filter(
    (other) =>
      sameResource(other, workload) ||
      (other.kind === 'Service' &&
        other.namespace === workload.namespace &&
        selects(objectAt(other.desired, 'spec', 'selector'), labels)),
  );
  return users.flatMap((user) =>
    [...fieldsIn(user.desired ?? {})].flatMap(({ path, value }) => {
      const namesAPort = typeof value === 'string' && (path.at(-1) === 'port' || path.at(-1) === 'targetPort');
      const number = namesAPort && numbers.get(value);
      return number ? { resource: toResourceFacts(user), path: formatPath(path), number } : [];
    }),
  );
}
