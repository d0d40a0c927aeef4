import { batch, signal } from "@preact/signals";
import { untilAnswered } from "../platform/api/backoff";
import { Refusal } from "../platform/api/call";
import { type Frame, readPicture } from "../platform/api/pictures";
import { follow } from "../platform/follow";
import { t } from "../platform/words/words";
import { draftOf } from "./draft";
import { keptDraft, keptPicture } from "./kept";
import { chosenFile } from "./openPicture";
import { bytesOf, MAX_MEGABYTES, type Picture, preparePicture } from "./picture";

const SLOW_MS = 8000;

/** In an `outage` the server is busy or out of reach, and is being asked again. */
export type Wait = "reading" | "slow" | "outage";

function faultOf({ problem, message }: Refusal): string {
  if (problem.cause === "no-board") return t("picture-no-board");
  return problem.cause ? t("file-cause", { cause: problem.cause }) : message;
}

/** Takes a chosen file to a reading, for as long as the picture screen is showing. */
export class PictureReader {
  readonly wait = signal<Wait | null>(null);
  /** Why the last picture, or the last frame, gave no reading. */
  readonly fault = signal<string | null>(null);
  private attempt = new AbortController();

  constructor(leaving: AbortSignal) {
    leaving.addEventListener("abort", () => this.attempt.abort());
    // A reload or Back came before the answer did.
    const picture = keptPicture.peek();
    if (picture && !keptDraft.peek() && !chosenFile.peek()) void this.read(picture);
    follow(chosenFile, (file) => file && void this.open(file), leaving);
  }

  /** Resolves to whether there is a new reading. Without one, the last reading stays. */
  async read(picture: Picture, frame?: Frame): Promise<boolean> {
    const attempt = this.begin();
    const slow = setTimeout(() => this.goOnWaiting(attempt, "slow"), SLOW_MS);
    const noteOutage = () => {
      clearTimeout(slow);
      this.goOnWaiting(attempt, "outage");
    };
    try {
      const bytes = bytesOf(picture);
      const reading = await untilAnswered(() => readPicture(bytes, frame), attempt, noteOutage);
      if (attempt.aborted) return false;
      keptDraft.value = draftOf(reading);
      this.end(null);
      return true;
    } catch (error) {
      if (attempt.aborted) return false;
      if (!(error instanceof Refusal)) throw error;
      this.end(frame ? t("picture-bad-frame") : faultOf(error));
      return false;
    } finally {
      clearTimeout(slow);
    }
  }

  /** Stops waiting, and ignores an answer that is still on its way. */
  end(fault: string | null): void {
    this.attempt.abort();
    batch(() => {
      this.fault.value = fault;
      this.wait.value = null;
    });
  }

  private async open(file: Blob): Promise<void> {
    const attempt = this.begin();
    batch(() => {
      for (const each of [chosenFile, keptPicture, keptDraft, this.fault]) each.value = null;
    });
    if (file.size > MAX_MEGABYTES * 2 ** 20) {
      return this.end(t("picture-too-large", { megabytes: MAX_MEGABYTES }));
    }
    const picture = await preparePicture(file).catch(() => null);
    if (attempt.aborted) return;
    if (!picture) return this.end(t("picture-unreadable"));
    keptPicture.value = picture;
    await this.read(picture);
  }

  private begin(): AbortSignal {
    this.attempt.abort();
    this.attempt = new AbortController();
    this.wait.value = "reading";
    return this.attempt.signal;
  }

  private goOnWaiting(attempt: AbortSignal, wait: Wait): void {
    if (!attempt.aborted) this.wait.value = wait;
  }
}
