export interface Node {
  host: string;
  port: number;
}

/** Where Redis is, and how to get in. */
export type RedisAddress = (
  | { kind: 'single'; node: Node }
  | { kind: 'socket'; path: string }
  | { kind: 'sentinel'; nodes: Node[]; master: string }
  | { kind: 'cluster'; nodes: Node[] }
) & {
  tls?: boolean;
  /** PEM text. */
  ca?: string;
  /** Encrypts, but takes any certificate. */
  skipVerify?: boolean;
  username?: string;
  password?: string;
  sentinelPassword?: string;
  db?: number;
};

const URL_PARTS =
  /^redis(?<tls>s)?(?:\+(?<kind>sentinel|cluster))?:\/\/(?:(?<login>.*)@)?(?<hosts>[^/?#]+)(?<path>\/[^?#]*)?$/i;
const SOCKET_PARTS = /^unix:\/\/(?:(?<login>[^/]*)@)?(?<path>\/[^?#]+)$/i;
const HOST_AND_PORT = /^(?:\[(?<v6>[\da-f:.]+)\]|(?<name>[\w.-]+))(?::(?<port>\d+))?$/i;
const FORMS =
  'redis://HOST:PORT, rediss://…, redis+sentinel://HOST,HOST/MASTER, redis+cluster://HOST,HOST or unix:///PATH';

function parseNode(text: string, defaultPort: number): Node {
  const parts = HOST_AND_PORT.exec(text)?.groups;
  const port = Number(parts?.port ?? defaultPort);
  if (!parts || port < 1 || port > 65_535) throw new Error('has a host or port that cannot be read');
  return { host: parts.v6 ?? parts.name!, port };
}

function parseLogin(login = ''): Pick<RedisAddress, 'username' | 'password'> {
  // As for redis-cli, a login with no colon is a password.
  const [username = '', ...password] = (login.includes(':') ? login : `:${login}`).split(':');
  try {
    return {
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password.join(':')) || undefined,
    };
  } catch {
    throw new Error('has a % in its user name or password, which must be written %25');
  }
}

/** An error's message follows the setting's name, and never repeats the URL, which may hold a password. */
export function parseRedisUrl(url: string): RedisAddress {
  const socket = SOCKET_PARTS.exec(url)?.groups;
  if (socket) return { kind: 'socket', path: socket.path!, ...parseLogin(socket.login) };
  const parts = URL_PARTS.exec(url)?.groups;
  if (!parts) throw new Error(`must look like ${FORMS}${url.includes('?') ? ', with no ?options' : ''}`);

  const kind = parts.kind?.toLowerCase();
  const nodes = parts.hosts!.split(',').map((host) => parseNode(host, kind === 'sentinel' ? 26_379 : 6379));
  const path = (parts.path ?? '').split('/').filter(Boolean);
  const master = kind === 'sentinel' ? path.shift() : undefined;
  if (!/^\d*$/.test(path.join('/'))) throw new Error('must end in a database number, or in nothing');
  const common = { tls: parts.tls !== undefined, db: Number(path[0] ?? 0), ...parseLogin(parts.login) };

  if (kind === 'sentinel') {
    if (!master) throw new Error("must name the sentinels' master: redis+sentinel://HOST,HOST/MASTER");
    return { kind, nodes, master, ...common };
  }
  if (kind === 'cluster') {
    if (common.db !== 0) throw new Error('can have no database number on a cluster');
    return { kind, nodes, ...common };
  }
  if (nodes.length > 1) throw new Error('may list several hosts only with redis+sentinel:// or redis+cluster://');
  return { kind: 'single', node: nodes[0]!, ...common };
}

/** The nodes that the URL names. */
export function nodesOf(address: RedisAddress): Node[] {
  if (address.kind === 'socket') return [];
  return address.kind === 'single' ? [address.node] : address.nodes;
}

/** For a plain connection to one of a cluster's nodes, a different one each `turn`. Any other address is as it was. */
export function oneNodeOf(address: RedisAddress, turn: number): RedisAddress {
  if (address.kind !== 'cluster') return address;
  const { nodes, ...access } = address;
  return { ...access, kind: 'single', node: nodes[turn % nodes.length]! };
}

/** For logs: no credentials. */
export function describeAddress(address: RedisAddress): string {
  if (address.kind === 'socket') return address.path;
  const hosts = nodesOf(address)
    .map(({ host, port }) => `${host}:${port}`)
    .join(',');
  return address.kind === 'single' ? hosts : `${hosts} (${address.kind})`;
}
