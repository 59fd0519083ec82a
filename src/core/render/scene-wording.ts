import type { Schema } from '../../contract/index.js';
import type { Seat } from '../../games/module.js';
import type { Gauge, Label, List } from '../../games/scene.js';
import { upperCase } from '../../games/words/casing.js';
import { languageOf, seatName } from './describe.js';
import type { MessageValues, Speaker } from './messages/speaker.js';
import { joined, plain, type RichText } from './rich-text.js';

/** Words the parts of one scene. Text and pictures share it, so that they say the same. */
export class SceneWording {
  constructor(
    readonly speaker: Speaker,
    readonly nameOf: (seat: Seat) => RichText,
    private readonly type = '',
    private readonly language?: string,
  ) {}

  static of(game: Schema<'Game'>, speaker: Speaker): SceneWording {
    return new SceneWording(speaker, (seat) => seatName(game, seat, speaker), game.type, languageOf(game));
  }

  label(label: Label, values?: MessageValues): RichText {
    return this.speaker.label(this.type, label, values);
  }

  capitals(text: string): string {
    return upperCase(text, this.language);
  }

  /** `label: content`, or the content alone. */
  labelled(label: Label | undefined, content: RichText | string, values?: MessageValues): RichText {
    if (!label) return joined([content]);
    return this.speaker.say('part.labelled', { label: this.label(label, values), content });
  }

  /** A label that tells the value itself needs nothing after it. */
  gauge({ label, value, max }: Gauge): RichText {
    if (!label) return joined([`${value}/${max}`]);
    const text = this.label(label, { value, max });
    const tellsValue = plain(text) !== plain(this.label(label, { value: value + 1, max }));
    return tellsValue ? text : this.labelled(label, String(value), { value, max });
  }

  /** An item without its value. */
  item({ text, seat }: List['items'][number], withName = true): RichText {
    const name = seat !== undefined && (withName || text === undefined) && this.nameOf(seat);
    return joined([name, text !== undefined && this.label(text)], ' · ');
  }
}
