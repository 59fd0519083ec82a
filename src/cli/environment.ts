import { readFileSync } from 'node:fs';
import { decodeUtf8 } from '../utf8.js';

/** The message is the one line that an operator sees. */
export class SettingError extends Error {
  constructor(name: string, fault: string) {
    super(`${name} ${fault.replace(/\.$/, '')}.`);
  }
}

export type Variables = Readonly<Record<string, string | undefined>>;

/** Reads environment variables by kind. One that is empty counts as not set. */
export class Environment {
  constructor(private readonly variables: Variables) {}

  text(name: string): string | undefined {
    return this.variables[name]?.trim() || undefined;
  }

  /** `parse` throws an error whose message reads on from the setting's name. */
  parsed<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = this.text(name);
    try {
      return text === undefined ? undefined : parse(text);
    } catch (error) {
      throw new SettingError(name, (error as Error).message);
    }
  }

  /** The setting names a file, which is what `parse` reads. */
  fromFile<T>(name: string, parse: (content: string) => T): T | undefined {
    return this.parsed(name, (path) => {
      let bytes: Buffer;
      try {
        bytes = readFileSync(path);
      } catch (error) {
        throw new Error(`names ${path}, which cannot be read (${(error as NodeJS.ErrnoException).code})`);
      }
      const text = decodeUtf8(bytes);
      if (text === null) throw new Error(`names ${path}, which is not UTF-8 text. Save it as UTF-8`);
      return parse(text);
    });
  }

  integer(name: string, minimum: number, maximum: number): number | undefined {
    return this.parsed(name, (text) => {
      if (/^\d+$/.test(text) && Number(text) >= minimum && Number(text) <= maximum) return Number(text);
      throw new Error(`must be a whole number from ${minimum} to ${maximum}, not ${JSON.stringify(text)}`);
    });
  }

  /** Given in `unitMs`, fractions allowed; returned in milliseconds. */
  duration(name: string, fallback: number, unitMs: number): number {
    const amount = this.parsed(name, (text) => {
      if (/^\d{0,5}\.?\d*$/.test(text) && Number(text) > 0 && Number(text) < 100_000) return Number(text);
      throw new Error(`must be a number above 0 and below 100000, not ${JSON.stringify(text)}`);
    });
    return Math.ceil((amount ?? fallback) * unitMs);
  }

  oneOf<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    return this.parsed(name, (text) => {
      const value = values.find((each) => each === text.toLowerCase());
      if (value) return value;
      throw new Error(`must be one of ${values.join(', ')}, not ${JSON.stringify(text)}`);
    });
  }
}
