import { describeAddress, parseRedisUrl } from '../../src/core/store/address.js';

const at = (host: string, port: number) => ({ host, port });

test.each([
  ['redis://cache', { kind: 'single', node: at('cache', 6379), tls: false, db: 0 }],
  [
    'rediss://me:secret@cache:6380/2',
    { node: at('cache', 6380), tls: true, db: 2, username: 'me', password: 'secret' },
  ],
  ['redis://:p%40ss%25@[::1]:7000/', { node: at('::1', 7000), username: undefined, password: 'p@ss%' }],
  ['redis://secret@cache', { username: undefined, password: 'secret' }],
  ['redis://:a/b#c?d:e@f=@cache', { node: at('cache', 6379), password: 'a/b#c?d:e@f=' }],
  ['redis+sentinel://a,b:1/main/3', { kind: 'sentinel', nodes: [at('a', 26379), at('b', 1)], master: 'main', db: 3 }],
  ['rediss+cluster://a:1,b', { kind: 'cluster', nodes: [at('a', 1), at('b', 6379)], tls: true }],
  ['unix:///run/redis@1.sock', { kind: 'socket', path: '/run/redis@1.sock', password: undefined }],
  ['unix://me:secret@/run/redis.sock', { kind: 'socket', path: '/run/redis.sock', password: 'secret' }],
])('reads %s', (url, address) => {
  expect(parseRedisUrl(url)).toMatchObject(address);
});

test.each([
  ['cache:6379', /must look like/],
  ['http://:secret@cache', /must look like/],
  ['unix://redis.sock', /must look like/],
  ['redis://:secret@cache?family=6', /no \?options/],
  ['redis://:secret@cache:70000', /host or port/],
  ['redis://:secret@cache/games', /database number/],
  ['redis://:secret%@cache', /%25/],
  ['redis://:secret@a,b', /several hosts/],
  ['redis+sentinel://:secret@a,b', /master/],
  ['redis+cluster://:secret@a/1', /no database number/],
])('refuses %s without repeating its password', (url, reason) => {
  expect(() => parseRedisUrl(url)).toThrow(reason);
  expect(() => parseRedisUrl(url)).not.toThrow(/secret/);
});

test('a description holds no credentials', () => {
  expect(describeAddress(parseRedisUrl('redis+cluster://me:secret@a:1,b:2'))).toBe('a:1,b:2 (cluster)');
});
