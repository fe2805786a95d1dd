using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(name = "main", worker = .worker)],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);

const worker :Workerd.Worker = (
  compatibilityDate = "2025-01-01",
  modules = [
    (name = "worker.js", esModule = embed "worker.js"),
    (name = "zset-playground/engine", esModule = embed "zset/engine.js"),
    (name = "zset-playground/zset.wasm", wasm = embed "zset/zset.wasm"),
  ],
);
