import type { Command } from "./plan.ts";

/** A sliding window. Every request below is let in, so each makes all four calls. */
export const limiter = `local now, window = tonumber(ARGV[1]), tonumber(ARGV[2])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - window)
if redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[3]) then return 0 end
redis.call('ZADD', KEYS[1], now, ARGV[4])
redis.call('PEXPIRE', KEYS[1], window)
return 1`;

export const requestsPerRound = 20_000;

/** One a second, in a window that holds 50. */
export function requests(sha: string, round: number): Command[] {
  return Array.from({ length: requestsPerRound }, (_, i) => {
    const n = round * requestsPerRound + i;
    return ["EVALSHA", sha, 1, "hits", 1_800_000_000_000 + n * 1000, 50_000, 100, `request:${n}`];
  });
}
