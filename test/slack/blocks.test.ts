import { message } from '../../shared/slack/messages/blocks.ts';

const block = (text) => ({ type: 'section', text: { type: 'mrkdwn', text } });
const notice = [block('Shortened')];

/** With the notice, they are `length` characters of JSON. */
function blocksOfLength(length) {
  const full = Array.from({ length: 3 }, () => block('a'.repeat(3000)));
  const used = JSON.stringify([...full, block(''), ...notice]).length;
  return [...full, block('b'.repeat(length - used))];
}

test('a message that just fits is whole, and an empty group takes no room', () => {
  const blocks = blocksOfLength(10_000);
  const groups = blocks.flatMap((each) => [[each], []]);
  expect(message('', groups, notice).blocks).toEqual(blocks);
});

test('one character more, and the last group gives way to the notice', () => {
  const blocks = blocksOfLength(10_001);
  const groups = blocks.map((each) => [each]);
  expect(message('', groups, notice).blocks).toEqual([...blocks.slice(0, -1), ...notice]);
});
