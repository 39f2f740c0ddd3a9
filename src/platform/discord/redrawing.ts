/**
 * Edits that cannot put an older card over a newer one. Each is drawn as it goes on the wire, after any wait for a
 * rate limit, and a process has one on the wire for a message at a time, whichever token they use.
 */
import type { RequestData, RESTOptions } from 'discord.js';
import type { Card } from './card.ts';

/** Called anew for each attempt. What it throws, the edit throws, with nothing sent. */
export type Draw = () => Promise<Card>;

type Send = RESTOptions['makeRequest'];

class Redrawing {
  readonly messageId: string;
  readonly draw: Draw;

  constructor(messageId: string, draw: Draw) {
    this.messageId = messageId;
    this.draw = draw;
  }
}

/** The last in line, for each message that is being edited. */
const lastEdits = new Map<string, Promise<unknown>>();

/** The body of an edit, for a client that sends through `drawingLast`. */
export function redrawing(messageId: string, draw: Draw): RequestData {
  const headers = { 'Content-Type': 'application/json' };
  return { body: new Redrawing(messageId, draw), passThroughBody: true, headers };
}

export function drawingLast(send: Send): Send {
  return (url, init) => {
    const { body } = init;
    if (!(body instanceof Redrawing)) return send(url, init);
    return inTurn(body.messageId, async () =>
      send(url, { ...init, body: JSON.stringify(await body.draw()) }),
    );
  };
}

async function inTurn<T>(messageId: string, edit: () => Promise<T>): Promise<T> {
  const turn = lastEdits.get(messageId)?.then(edit, edit) ?? edit();
  lastEdits.set(messageId, turn);
  try {
    return await turn;
  } finally {
    if (lastEdits.get(messageId) === turn) lastEdits.delete(messageId);
  }
}
