import type { Session } from "../session/index.ts";
import type { Scene } from "../session/scene.ts";
import type { Layout } from "./layout.ts";
import { type SessionListener, StageUpdater } from "./stage-updater.ts";

/** Another session, such as a lesson's, in the place of a playground's own. */
export interface Loan {
  session: Session;
  /** What the playground's own session last showed. */
  ownScene: Scene;
  /** The lender's way to start over. */
  startOver?: () => Promise<void>;
}

/** Keeps a layout on its playground's own session, or on one that has been lent to it. */
export class SessionInUse {
  loan?: Loan;
  /** Of the session in use. */
  updater?: StageUpdater;
  #own?: StageUpdater;
  #listening = false;

  constructor(
    private readonly layout: Layout,
    private readonly listener: SessionListener,
  ) {}

  get own(): Session | undefined {
    return this.#own?.session;
  }

  /** Takes the playground's own session. */
  adopt(session: Session): void {
    this.#own = new StageUpdater(session, this.layout, this.listener);
    if (!this.loan) this.#switchTo(this.#own);
  }

  /** Without a loan, it returns to the playground's own session. */
  use(loan: Loan | undefined): void {
    this.loan = loan;
    if (this.layout.hasUpdated) this.layout.release();
    this.#switchTo(loan ? new StageUpdater(loan.session, this.layout, this.listener) : this.#own);
  }

  listen(): void {
    this.#listening = true;
    this.updater?.listen();
  }

  stopListening(): void {
    this.#listening = false;
    this.updater?.stopListening();
  }

  #switchTo(updater: StageUpdater | undefined): void {
    this.updater?.stopListening();
    this.updater = updater;
    if (this.#listening) updater?.listen();
    this.listener.changed();
  }
}
