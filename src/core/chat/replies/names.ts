import { oneLine, quoted, type RichText } from '../../render/rich-text.js';

export const displayName = ({ id, name }: { id: string; name?: string | null }): RichText =>
  quoted(oneLine(name ?? '') || id);
