// Loaded before each example. Every stand-in is at 127.0.0.1, so a library that looks up a name has been misconfigured.
import dns from 'node:dns';

const { lookup } = dns;
dns.lookup = (host, ...rest) => {
  if (host === '127.0.0.1') return lookup(host, ...rest);
  console.error(`The example reached for ${host}.`);
  process.exit(1);
};
