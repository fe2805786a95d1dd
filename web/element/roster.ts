type Member = Element & { workspace?: string };

function inDocumentOrder(a: Node, b: Node): number {
  return a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/** The playgrounds that are in the document. */
export class Roster<Playground extends Member> extends Set<Playground> {
  /** A playground and those that share its workspace, in document order. */
  groupOf(playground: Playground): Playground[] {
    const sharing = [...this].filter(({ workspace }) => workspace && workspace === playground.workspace);
    return [...new Set([playground, ...sharing])].sort(inDocumentOrder);
  }
}
