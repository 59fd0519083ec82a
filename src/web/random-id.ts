/** Not `randomUUID`, which a page reached over plain HTTP on a home network lacks. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
