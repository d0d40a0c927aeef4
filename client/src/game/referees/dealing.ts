// A dense board can take a slow phone seconds, so every deal runs beside the page.

import type { DealRequest, Dealt } from "../../engine/dealer";
import { Outage } from "../../platform/api/call";

let worker: Worker | undefined;

/** Call it ahead of the first click, which then need not wait for the worker's code. */
export function startDealer(): Worker {
  if (!worker) {
    worker = new Worker(new URL("./dealer.worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", () => {
      worker = undefined;
    });
  }
  return worker;
}

export function dealInWorker(request: DealRequest): Promise<Dealt> {
  const { port1, port2 } = new MessageChannel();
  const dealer = startDealer();
  return new Promise<Dealt>((resolve, reject) => {
    const fail = () => reject(new Outage());
    dealer.addEventListener("error", fail, { once: true });
    port1.onmessage = ({ data }) => {
      dealer.removeEventListener("error", fail);
      port1.close();
      resolve(data);
    };
    dealer.postMessage(request, [port2]);
  });
}
