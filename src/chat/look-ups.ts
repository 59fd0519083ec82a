import type { Schema } from '../contract/index.js';
import { CATALOG, rulesOf } from '../games/catalog.js';
import { Refusal } from '../games/refusal.js';
import { SEATS } from '../games/module.js';
import type { ListsScene } from '../games/old-scene.js';
import { LANGUAGES } from '../games/words/alphabet.js';
import { seatName, titleOf } from '../render/describe.js';
import { selector } from '../render/messages/index.js';
import { wordRefusalText } from '../render/refusals.js';
import { joined, lines, oneLine, quoted, type RichText, styled } from '../render/rich-text.js';
import { badgesOf, newGameButtons } from './buttons.js';
import { ChatRefusal } from './chat-refusal.js';
import { badArgument, readTopArguments, startExample, takeGame, wordsOf } from './read-arguments.js';
import { defaultOptions, gamesIn, type Outcome, type Person, type Visit } from './visit.js';
import { keywordNamed, startCommandOf } from './vocabulary.js';

type Game = Schema<'Game'>;

const MEDALS = ['🥇', '🥈', '🥉'];

export const nameOf = ({ id, name }: Person): RichText => quoted(oneLine(name ?? '') || id);

export function help({ speaker }: Visit): Outcome {
  const games = CATALOG.map(({ type }) => {
    const { name, commands } = speaker.game(type);
    return `${[...new Set([startCommandOf(type), `/${commands[0]}`])].join(', ')} — ${name}`;
  });
  const text = lines(
    styled(speaker.say('help.games'), 'bold'),
    ...games,
    speaker.say('help.start'),
    '',
    speaker.say('help.commands'),
  );
  return { kind: 'text', code: 'help', text, buttons: newGameButtons(speaker) };
}

export function notUnderstood({ speaker }: Visit): Outcome {
  const text = speaker.say('chat.notUnderstood');
  return { kind: 'text', code: 'unknown-command', text, buttons: newGameButtons(speaker) };
}

/** Of the game named, or else the sender's, or else all. */
export function rules({ speaker, own }: Visit, rest: string): Outcome {
  const { type = own?.type, words } = takeGame(rest);
  if (words[0]) throw badArgument(words[0], `/rules ${startCommandOf(CATALOG[0]!.type).slice(1)}`);
  const sections = (type ? [rulesOf(type)] : CATALOG).map((each) => {
    const { name, rules: text, howToMove } = speaker.game(each.type);
    return lines(styled(name, 'bold'), text, type && howToMove, startExample(each.type, speaker));
  });
  return { kind: 'text', code: 'rules', text: joined(sections, '\n\n') };
}

export function usedWords({ speaker }: Visit, game: Game, scene: ListsScene): Outcome {
  const lists = SEATS.map((seat) =>
    joined([`${badgesOf(scene)[seat]} `, seatName(game, seat, speaker), ': ', scene.lists[seat]!.join(', ') || '—']),
  );
  return { kind: 'text', code: 'words', text: lines(styled(scene.heading.toUpperCase(), 'bold'), ...lists), game };
}

export function lookUpWord(visit: Visit, rest: string): Outcome {
  const { service, speaker, own, room } = visit;
  if (rest === '') throw new ChatRefusal('invalid-request', 'refusal.missing-argument', { example: '/word parlor' });
  const [first = '', ...others] = wordsOf(rest);
  const named = others.length > 0 ? LANGUAGES.find((language) => language === keywordNamed(first)) : undefined;
  const preferred = own?.options.language ?? room.language ?? LANGUAGES[0];
  // The word's own letters say which dictionary it belongs to.
  const found = (named ? [named] : [preferred, ...LANGUAGES]).map((language) =>
    service.reference.lookUpWord(language, named ? others.join(' ') : rest),
  );
  const verdict = found.find(({ reason }) => reason !== 'wrong-alphabet') ?? found[0]!;
  const text = verdict.accepted
    ? speaker.say('word.accepted', { word: quoted(verdict.word) })
    : wordRefusalText(verdict.word, verdict, speaker);
  return { kind: 'text', code: 'word', text };
}

function rankingOptions({ type, options }: Game): Schema<'GameOptions'> {
  const names = rulesOf(type).options.flatMap((spec) => (spec.splitsLeaderboards ? spec.name : []));
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}

/** With no game named, the board of the sender's game, or of the room's latest. */
export async function top(visit: Visit, rest: string): Promise<Outcome> {
  const { service, call, room, speaker, user } = visit;
  const { type: named, words } = takeGame(rest);
  const latest = named ? undefined : (visit.own ?? (await gamesIn(visit, { limit: 1 }))[0]);
  const type = (named ?? latest?.type ?? CATALOG[0]!.type) as Schema<'GameType'>;
  const { metric, period, against, options: given } = readTopArguments(type, words);
  const options = { ...(latest ? rankingOptions(latest) : defaultOptions(visit, type)), ...given };
  const query = { ...options, metric, period, against, room: room.room };

  const [page, around] = await Promise.all([
    service.leaderboards.read(call, type, query),
    service.leaderboards.read(call, type, { ...query, around: user.id, limit: 1 }),
  ]).catch((error: unknown) => {
    const isUnknown = error instanceof Refusal && error.code === 'invalid-request';
    throw isUnknown ? new ChatRefusal('invalid-request', 'refusal.no-such-board') : error;
  });
  const row = ({ rank, playerId, name, value }: Schema<'Leaderboard'>['entries'][number]): RichText =>
    joined([
      `${MEDALS[rank - 1] ?? `${rank}.`} `,
      styled(nameOf({ id: playerId, name: name ?? undefined }), playerId === user.id ? 'bold' : undefined),
      ' — ',
      speaker.say('top.value', { metric: selector(metric), value }),
    ]);
  const opponent = against ?? (metric === 'fewest-moves' ? 'medium' : undefined);
  const heading = [
    titleOf({ type, options }, speaker),
    speaker.say('top.metric', { metric: selector(metric) }),
    opponent && speaker.say('top.against', { against: opponent, level: speaker.say('level', { level: opponent }) }),
    metric !== 'rating' && speaker.say('top.period', { period: selector(period ?? 'all') }),
  ];
  const text = lines(
    joined(heading, ' · '),
    page.entries.length === 0 && speaker.say('top.empty'),
    ...page.entries.map(row),
    ...around.entries.filter(({ rank }) => rank > page.entries.length).map((entry) => lines('…', row(entry))),
  );
  return { kind: 'text', code: 'top', text };
}

export async function results({ service, call, speaker, user }: Visit): Promise<Outcome> {
  const player = await service.players.read(call, user.id).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === 'not-found') return null;
    throw error;
  });
  const rows = Object.entries(player?.stats ?? {})
    .filter(([, { played }]) => played > 0)
    .map(([type, { played, won, drawn, lost, rating }]) => {
      const counts = speaker.say('me.game', { game: speaker.game(type).name, played, won, drawn, lost });
      return joined([counts, rating !== null && speaker.say('me.rating', { rating })], ' · ');
    });
  const name = styled(nameOf(user), 'bold');
  return { kind: 'text', code: 'me', text: rows.length > 0 ? lines(name, ...rows) : speaker.say('me.empty', { name }) };
}
