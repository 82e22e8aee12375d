/** What a chat or a notification shows. Title and text are plain, whoever wrote them; the URL is our own. */
export interface PlainMessage {
  title: string;
  text: string;
  url: string;
}

export interface WebhookBody {
  /** Such as `match.turn`. */
  type: string;
  data: object;
}

/** A notification in two forms: `data` for webhooks, and `bulletin` for chats and push. */
export interface Message extends WebhookBody {
  /** Others may read a chat, so it holds nothing that the whole table does not know. */
  bulletin: PlainMessage;
  /** A push that is still waiting is replaced by a later one with the same topic. */
  topic?: string;
}
