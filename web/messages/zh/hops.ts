/** Said by the stage and by the lessons, which are separate scripts. */
export const hops = "跳了 {0} 次；普通链表要走 {1} 步";
