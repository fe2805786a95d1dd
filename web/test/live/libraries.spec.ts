// Other people's libraries, as they come, against a live tab.
import { once } from "node:events";
import { Queue, QueueEvents, Worker } from "bullmq";
import Redis from "ioredis";
import { RateLimiterRedis } from "rate-limiter-flexible";
import { Leaderboard } from "redis-rank";
import { test as base, expect, typeLine } from "./support.ts";

const test = base.extend({
  connection: ({ live }, use) => use({ host: "127.0.0.1", port: Number(live.port) }),
  redis: async ({ connection }, use) => {
    const redis = new Redis(connection);
    await use(redis);
    // The tab closes next, and would answer a client that is still connected with an error.
    await Promise.all([once(redis, "end"), redis.quit()]);
  },
});

test("rate-limiter-flexible lets in its quota, and more once the tab's clock has moved on", async ({ redis, page }) => {
  const limiter = new RateLimiterRedis({ storeClient: redis, points: 3, duration: 600 });
  const attempts = await Promise.allSettled(Array.from({ length: 5 }, () => limiter.consume("ana")));
  expect(attempts.map(({ status }) => status === "fulfilled")).toEqual([true, true, true, false, false]);
  expect(attempts[4].reason.msBeforeNext).toBeGreaterThan(500_000);
  await typeLine(page, ":advance 11m");
  await expect.poll(() => limiter.get("ana")).toBeNull();
  expect((await limiter.consume("ana")).remainingPoints).toBe(2);
});

test("redis-rank keeps the best scores of the top three", async ({ redis }) => {
  const board = new Leaderboard(redis, "rank", { sortPolicy: "high-to-low", updatePolicy: "best", limitTopN: 3 });
  await board.update(Object.entries({ ana: 30, bo: 50.5, cy: 20, di: 40 }).map(([id, value]) => ({ id, value })));
  expect(await board.updateOne("bo", 10)).toBe(50); // as on Redis, where a Lua number is cut to an integer
  expect(await board.find("di")).toEqual({ id: "di", score: 40, rank: 2 });
  expect((await board.around("di", 1)).map(({ id }) => id)).toEqual(["bo", "di", "ana"]);
  expect(await board.listByScore(35, 100)).toHaveLength(2);
  expect(await board.count()).toBe(3);
});

test("BullMQ keeps priorities, delays and retries, and the work survives a reload", async ({ connection, page }) => {
  const [queue, events] = [new Queue("mail", { connection }), new QueueEvents("mail", { connection })];
  await events.waitUntilReady();
  await queue.add("low", {}, { priority: 9 });
  await queue.add("high", { to: "李雷" }, { priority: 1 });
  const flaky = await queue.add("flaky", {}, { priority: 5, attempts: 3, backoff: { type: "fixed", delay: 100 } });
  const late = await queue.add("late", {}, { delay: 3000 });
  const started = [];
  const work = async (job) => {
    started.push({ name: job.name, waited: Date.now() - job.timestamp });
    if (job.name === "flaky" && job.attemptsMade < 2) throw new Error("not yet");
    return job.name;
  };
  const worker = new Worker("mail", work, { connection });
  try {
    expect(await Promise.all([flaky, late].map((job) => job.waitUntilFinished(events)))).toEqual(["flaky", "late"]);
    await expect.poll(() => queue.getJobCounts("completed", "failed")).toEqual({ completed: 4, failed: 0 });
    const names = started.map(({ name }) => name).filter((name) => name !== "late");
    expect(names.slice(0, 2)).toEqual(["high", "flaky"]);
    expect(names.toSorted()).toEqual(["flaky", "flaky", "flaky", "high", "low"]);
    expect(started.find(({ name }) => name === "late").waited).toBeGreaterThanOrEqual(3000);
    expect((await queue.getJob("2")).data).toEqual({ to: "李雷" });
  } finally {
    await Promise.all([worker.close(), events.close(), queue.close()]);
  }
  const host = page.locator("zset-playground");
  const data = () =>
    host.evaluate((host) => host.run("ZRANGE bull:mail:completed 0 -1 WITHSCORES\nXRANGE bull:mail:events - +"));
  const before = await data();
  await expect.poll(() => host.evaluate((host) => host.session.state.save)).toBe("saved");
  await page.reload();
  await expect(host.locator(".playground.ready")).toBeVisible({ timeout: 60_000 });
  expect(await data()).toEqual(before);
});

test("BullMQ's delayed set lies on the time axis, and draws nearer as the clock moves", async ({
  connection,
  page,
}) => {
  const queue = new Queue("mail", { connection });
  for (const minutes of [10, 30]) await queue.add("later", {}, { delay: minutes * 60_000 });
  await queue.close();
  const stage = page.locator("zset-stage");
  await typeLine(page, "ZCARD bull:mail:delayed");
  await stage.getByRole("button", { name: "Members", exact: true }).click();
  await typeLine(page, "ZRANGE bull:mail:delayed 0 -1");
  await expect(stage.locator(".picture")).toContainText(/in (29|30) min/);
  await typeLine(page, ":advance 10m\nZRANGE bull:mail:delayed 0 -1");
  await expect(stage.locator(".picture")).toContainText(/in (19|20) min/);
});
