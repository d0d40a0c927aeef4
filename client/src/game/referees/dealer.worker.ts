import { deal } from "../../engine/dealer";

self.onmessage = ({ data, ports }) => ports[0]?.postMessage(deal(data));
