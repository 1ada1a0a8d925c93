import { serverHost } from "./host/server.js";
import { start } from "./start.js";

export const app = start(serverHost());
