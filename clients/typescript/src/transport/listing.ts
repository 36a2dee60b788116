export interface Page<T> {
  items: T[];
  /** Give it as `cursor` to get the next page. It is null on the last. */
  next_cursor: string | null;
}

/** A whole list, for `for await`. Each page is fetched when it is reached. */
export class Listing<T> implements AsyncIterable<T> {
  readonly #fetchPage: (cursor?: string) => Promise<Page<T>>;

  constructor(fetchPage: (cursor?: string) => Promise<Page<T>>) {
    this.#fetchPage = fetchPage;
  }

  /** Only the first page, or the one at the query's `cursor`. It may be short and not the last. */
  page(): Promise<Page<T>> {
    return this.#fetchPage();
  }

  /** All the items, or only the first `most`. */
  async toArray(most = Number.POSITIVE_INFINITY): Promise<T[]> {
    const items: T[] = [];
    if (most < 1) return items;
    for await (const item of this) {
      if (items.push(item) >= most) break;
    }
    return items;
  }

  async *[Symbol.asyncIterator](): AsyncIterator<T> {
    let cursor: string | undefined;
    do {
      const page = await this.#fetchPage(cursor);
      yield* page.items;
      cursor = page.next_cursor ?? undefined;
    } while (cursor !== undefined);
  }
}
