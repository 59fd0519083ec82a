import { stringify } from 'yaml';

/** With no anchors, which some generators cannot read. */
export const contractYaml = (document: object): string =>
  stringify(document, { aliasDuplicateObjects: false, lineWidth: 120, singleQuote: true });
