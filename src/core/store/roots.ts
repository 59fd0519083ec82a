/** Every key of an app begins so. The braces put them in one slot of a cluster, where a commit is atomic too. */
export const rootOf = (prefix: string, app: string): string => `${prefix}{${app}}:`;

/** No app can have this name, so its keys can speak of the whole deployment. */
export const NO_APP = '*';
