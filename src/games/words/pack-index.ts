import type { Alphabet } from './alphabet.js';
import { type Entry, LONGEST_WORD, obscurity, packEntry, TIERS } from './entry.js';
import { packSections } from './sections.js';
import { BRANCHES, branchOf, lengthBit } from './word-index.js';

/** Words as letter codes, end to end. */
interface CodedWords {
  starts: Int32Array;
  codes: Uint8Array;
}

function encode(words: readonly string[], alphabet: Alphabet): CodedWords {
  const starts = new Int32Array(words.length + 1);
  words.forEach((word, id) => (starts[id + 1] = starts[id]! + word.length));
  const codes = new Uint8Array(starts[words.length]!);
  words.forEach((word, id) => {
    for (let index = 0; index < word.length; index++) codes[starts[id]! + index] = alphabet.codeAt(word, index);
  });
  return { starts, codes };
}

/** An insertion sort: on a word's few letters it is several times as quick as `sort` on a subarray. */
function sortLetters({ starts, codes }: CodedWords): void {
  for (let id = 0; id + 1 < starts.length; id++) {
    for (let next = starts[id]! + 1; next < starts[id + 1]!; next++) {
      const code = codes[next]!;
      let at = next;
      for (; at > starts[id]! && codes[at - 1]! > code; at--) codes[at] = codes[at - 1]!;
      codes[at] = code;
    }
  }
}

/** Lays the trie out breadth first. `order` lists the words as the nodes hold them. */
function growTrie({ starts, codes }: CodedWords): { branches: Int32Array; firstWords: Int32Array; order: number[] } {
  const wordCount = starts.length - 1;
  const mostNodes = codes.length + 1;
  const branches = new Int32Array(mostNodes * 2);
  const firstWords = new Int32Array(mostNodes + 1);
  const depths = new Uint8Array(mostNodes);
  // The words that pass through a node wait in a linked list, and are dealt to its children by their next letter.
  const waiting = new Int32Array(mostNodes);
  const nextWaiting = Int32Array.from({ length: wordCount }, (_, id) => (id + 1 < wordCount ? id + 1 : -1));
  const dealt = new Int32Array(BRANCHES).fill(-1);
  const order: number[] = [];
  waiting[0] = wordCount > 0 ? 0 : -1;

  let nodeCount = 1;
  for (let node = 0; node < nodeCount; node++) {
    let onward = 0;
    for (let id = waiting[node]!, following: number; id >= 0; id = following) {
      following = nextWaiting[id]!;
      const at = starts[id]! + depths[node]!;
      if (at === starts[id + 1]) {
        order.push(id);
      } else {
        nextWaiting[id] = dealt[codes[at]!]!;
        dealt[codes[at]!] = id;
        onward |= 1 << codes[at]!;
      }
    }
    branches[node * 2] = onward;
    branches[node * 2 + 1] = nodeCount;
    firstWords[node + 1] = order.length;
    for (; onward !== 0; onward &= onward - 1) {
      const letter = 31 - Math.clz32(onward & -onward);
      waiting[nodeCount] = dealt[letter]!;
      depths[nodeCount++] = depths[node]! + 1;
      dealt[letter] = -1;
    }
  }
  return { branches: branches.subarray(0, nodeCount * 2), firstWords: firstWords.subarray(0, nodeCount + 1), order };
}

/** Makes what `WordIndex` reads. Spellings that no game could use are left out. */
export function packIndex(list: ReadonlyMap<string, Entry>, alphabet: Alphabet): Uint8Array {
  const words: string[] = [];
  const packedEntries: number[] = [];
  list.forEach((entry, word) => {
    if (word.length < 2 || word.length > LONGEST_WORD || !alphabet.spells(word)) return;
    words.push(word);
    packedEntries.push(packEntry(entry));
  });
  const keys = encode(words, alphabet);
  keys.codes = keys.codes.map((code) => branchOf(code, alphabet));
  sortLetters(keys);
  const { branches, firstWords, order } = growTrie(keys);
  const { starts, codes } = encode(
    order.map((id) => words[id]!),
    alphabet,
  );
  const entries = new Uint8Array(order.map((id) => packedEntries[id]!));

  const nodeCount = branches.length / 2;
  const lengthsBeneath = TIERS.map((_, rarest) => {
    const lengths = new Uint8Array(nodeCount);
    for (let node = nodeCount - 1, childrenEnd = nodeCount; node >= 0; node--) {
      for (let id = firstWords[node]!; id < firstWords[node + 1]!; id++) {
        if (obscurity(entries[id]!) <= rarest) lengths[node]! |= lengthBit(starts[id + 1]! - starts[id]!);
      }
      const firstChild = branches[node * 2 + 1]!;
      for (let child = firstChild; child < childrenEnd; child++) lengths[node]! |= lengths[child]!;
      childrenEnd = firstChild;
    }
    return lengths;
  });
  return packSections([branches, firstWords, ...lengthsBeneath, starts, codes, entries]);
}
