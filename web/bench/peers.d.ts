declare module "redis-sorted-set" {
  export default class SortedSet {
    add(member: string, score: number): unknown;
    incrBy(increment: number, member: string): unknown;
    score(member: string): unknown;
    rank(member: string): unknown;
    range(start: number, stop: number): unknown;
    rem(member: string): unknown;
  }
}
