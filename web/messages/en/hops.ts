/** Said by the stage and by the lessons, which are separate scripts. */
export const hops = "{0} {0|hop|hops}; a plain list takes {1}";
