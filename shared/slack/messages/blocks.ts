// Packs markup into a message that is within all of Slack's limits, which count characters after escaping.
import type { KnownBlock, SectionBlock } from '@slack/web-api';
import { entities, join, type Markup, mentionsIn } from './markup.ts';

export const MAX_SECTION = 3000;
export const MAX_BLOCKS = 50;
/** Slack states no limit for a whole message; refusals have been reported from about 13,000. */
const MAX_MESSAGE = 10_000;
const MAX_TEXT = 1000;

export interface Message {
  /** What notifications and screen readers give. */
  text: string;
  blocks: KnownBlock[];
}

/** Blocks that are shown together or not at all, such as a command and its warning. */
export type BlockGroup = KnownBlock[];

type Line = Markup | undefined | false | '';

/** As few sections as hold the lines. Slack is told not to fold them, which could part a command from its warning. */
export function section(...lines: Line[]): BlockGroup {
  return foldableSection(...lines).map((block) => ({ ...block, expand: true }));
}

/** Slack may hide most of it behind "see more". */
export function foldableSection(...lines: Line[]): SectionBlock[] {
  return pack(lines).map((text) => ({ type: 'section', text: { type: 'mrkdwn', text, verbatim: true } }));
}

/** Small grey print. */
export function footnote(...lines: Line[]): BlockGroup {
  return pack(lines).map((text) => ({ type: 'context', elements: [{ type: 'mrkdwn', text, verbatim: true }] }));
}

/** Takes each group that still fits, and ends with `ifShortened` when one did not. */
export function message(text: string, blockGroups: BlockGroup[], ifShortened: BlockGroup = []): Message {
  const blocks: KnownBlock[] = [];
  let isShortened = false;
  let room = MAX_MESSAGE - '['.length - lengthOf(ifShortened);
  for (const blockGroup of blockGroups) {
    const length = lengthOf(blockGroup);
    if (length <= room && blocks.length + blockGroup.length + ifShortened.length <= MAX_BLOCKS) {
      blocks.push(...blockGroup);
      room -= length;
    } else {
      isShortened = true;
    }
  }
  return { text: cut(entities(text), MAX_TEXT), blocks: isShortened ? [...blocks, ...ifShortened] : blocks };
}

/** For when Slack refuses the blocks. Whoever they mention must still be notified. */
export function withoutBlocks({ text, blocks }: Message): Message {
  return { text: [text, ...mentionsIn(JSON.stringify(blocks))].join(' '), blocks: [] };
}

export function dotted(...parts: (Line | string)[]): Markup {
  return join(parts, ' · ');
}

/** As JSON, with the comma or the closing bracket that follows each block. */
function lengthOf(blockGroup: BlockGroup): number {
  return blockGroup.reduce((length, block) => length + JSON.stringify(block).length + 1, 0);
}

function pack(lines: Line[]): string[] {
  const texts: string[] = [];
  for (const line of lines) {
    if (!line || line.source.trim() === '') continue;
    const last = texts.at(-1);
    if (last !== undefined && last.length + 1 + line.source.length <= MAX_SECTION) {
      texts[texts.length - 1] = `${last}\n${line.source}`;
    } else {
      texts.push(cut(line.source, MAX_SECTION));
    }
  }
  return texts;
}

/** Never through an entity, a link or a surrogate pair. */
function cut(source: string, limit: number): string {
  if (source.length <= limit) return source;
  return `${source.slice(0, limit - 1).replace(/<[^<>]*$|&\w{0,3}$|[\ud800-\udbff]$/, '')}…`;
}
