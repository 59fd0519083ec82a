import { badArgument, MENTION, wordsOf } from '../reading/arguments.js';
import { ChatRefusal } from '../refusals.js';
import { memberNamed, type ChatRequest } from '../request.js';

/** A command that takes no text may still name a member. Any other word would be dropped, so it is refused. */
export function requireNoWords(request: ChatRequest, name: string, rest: string): void {
  const member = memberNamed(request, rest);
  const nameWords = wordsOf(member?.name ?? '');
  const [word] = wordsOf(rest).filter((each) => !(member && MENTION.test(each)) && !nameWords.includes(each));
  if (word === undefined) return;
  if (MENTION.test(word) && request.audience.vocabulary.command(name)?.takesMember)
    throw new ChatRefusal('invalid-request', 'refusal.name-a-member');
  throw badArgument(word, `/${name}`);
}
