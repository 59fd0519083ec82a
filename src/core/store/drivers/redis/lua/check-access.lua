#!lua flags=no-writes
-- Finds the commands that the ACL user may not run, since one denied halfway would leave half a commit.
--
-- KEYS[1]  any key of the service's
-- ARGV[1]  commands as JSON, each [name, argument…] without its key
-- returns  the names of those denied

local denied = {}
for _, words in ipairs(cjson.decode(ARGV[1] or '[]')) do
  if not redis.acl_check_cmd(words[1], KEYS[1], unpack(words, 2)) then table.insert(denied, words[1]) end
end
return denied
