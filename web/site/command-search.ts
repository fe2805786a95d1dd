import type { Locale } from "../messages/catalogue.ts";
import { describeCommand } from "../messages/commands.ts";
import type { CommandName } from "../messages/examples.ts";
import { baseLocale } from "../messages/languages.ts";
import type { CommandEntry } from "../wire.gen.ts";
import { siteWords } from "./words.ts";

/** What people build, and with which commands. The words for each are in the catalogue. */
const uses = {
  useLeaderboard: ["ZADD", "ZINCRBY", "ZRANGE", "ZREVRANGE", "ZRANK", "ZREVRANK", "ZSCORE", "ZUNIONSTORE"],
  useQueue: ["ZADD", "ZRANGEBYSCORE", "ZPOPMIN", "BZPOPMIN", "ZREM", "LPUSH", "RPOP", "BRPOP", "LMOVE"],
  useRateLimit: ["ZADD", "ZREMRANGEBYSCORE", "ZCARD", "ZCOUNT", "INCR", "EXPIRE"],
  usePrefix: ["ZRANGE", "ZRANGEBYLEX", "ZLEXCOUNT"],
  useTimeline: ["ZADD", "ZRANGE", "ZREVRANGEBYSCORE", "ZREMRANGEBYRANK", "LPUSH", "LRANGE", "LTRIM"],
  useCache: ["SET", "GET", "SETNX", "EXPIRE", "TTL", "DEL", "HSET", "HGETALL"],
  useCounter: ["INCR", "INCRBY", "DECR", "HINCRBY", "ZINCRBY"],
  useTags: ["SADD", "SISMEMBER", "SINTER", "SUNION", "SDIFF", "ZINTER"],
  useDraw: ["SPOP", "SRANDMEMBER", "ZRANDMEMBER", "HRANDFIELD"],
  useDelete: ["ZREM", "ZREMRANGEBYRANK", "ZREMRANGEBYSCORE", "ZREMRANGEBYLEX", "DEL", "HDEL", "LREM", "SREM"],
} satisfies Record<string, CommandName[]>;

function textAbout({ name, syntax }: CommandEntry, locale: Locale): string {
  const used = Object.entries<string[]>(uses).filter(([, commands]) => commands.includes(name));
  const words = used.map(([use]) => siteWords[locale](use as keyof typeof uses));
  return [name, syntax, describeCommand(name, locale).summary, ...words].join("\n").toLowerCase();
}

/** The commands whose name, arguments, summary or uses have every word of a search, in the page's language or English. */
export function searchCommands(commands: CommandEntry[], search: string, locale: Locale): CommandEntry[] {
  const words = search.normalize("NFKC").toLowerCase().split(/\s+/);
  return commands.filter((command) => {
    const text = textAbout(command, locale) + textAbout(command, baseLocale);
    return words.every((word) => text.includes(word));
  });
}
