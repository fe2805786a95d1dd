import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import "zset-playground";

const scripts = {
  Ranks: "ZADD board 10 ana 20 bo\nZRANK board bo",
  Ranges: "ZADD board 3 tea 4 cocoa 5 coffee\nZCOUNT board (3 5",
};

function Playground({ script, seed, onReply }) {
  return (
    <zset-playground seed={seed} onzset-result={(event) => onReply(event.detail.output)}>
      <pre>{script}</pre>
    </zset-playground>
  );
}

function App() {
  const [topic, setTopic] = useState("Ranks");
  const [reply, setReply] = useState("");
  return (
    <>
      {Object.keys(scripts).map((name) => (
        <button key={name} type="button" onClick={() => setTopic(name)}>
          {name}
        </button>
      ))}
      <p>
        Last reply: <output>{reply}</output>
      </p>
      <Playground script={scripts[topic]} seed={topic === "Ranks" ? "7" : "8"} onReply={setReply} />
    </>
  );
}

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
