export const live = {
  name: "Live mode",
  attaching: "Attaching to the Redis port…",
  attached: "This tab is the Redis server. Connect with",
  occupied: "Another tab is already attached, so clients do not reach this one. Close it, then try again.",
  detached: "This tab is no longer attached. Check that make live is running, then try again.",
  retry: "Try again",
  clients: "{0} {0|client|clients}",
};
