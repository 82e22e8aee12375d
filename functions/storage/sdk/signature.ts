import { createHmac, hash } from "node:crypto";
import type { Sent } from "./transport.ts";

export interface Signatory {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
  region: string;
  service: string;
}

const ALGORITHM = "AWS4-HMAC-SHA256";

/** AWS's Signature Version 4, for a POST with no query and a plain path. A signer keeps the day's key. */
export function signer(): (request: Sent, signatory: Signatory, now: Date) => Sent {
  let derived = { from: "", key: Buffer.alloc(0) };

  return ({ url, headers: given, body }, { accessKeyId, secretAccessKey, sessionToken, region, service }, now) => {
    const time = now.toISOString().replace(/[-:]|\.\d+/g, "");
    const scope = `${time.slice(0, 8)}/${region}/${service}/aws4_request`;
    const from = `${secretAccessKey} ${scope}`;
    if (derived.from !== from)
      derived = { from, key: scope.split("/").reduce(hmac, Buffer.from(`AWS4${secretAccessKey}`)) };

    const content = hash("sha256", body);
    const headers: Sent["headers"] = { ...given, "x-amz-content-sha256": content, "x-amz-date": time };
    if (sessionToken) headers["x-amz-security-token"] = sessionToken;
    const names = Object.keys(headers).sort();
    const [lines, signed] = [names.map((name) => `${name}:${headers[name]}\n`).join(""), names.join(";")];
    const canonical = ["POST", url.pathname, "", lines, signed, content].join("\n");
    const signature = hmac(derived.key, [ALGORITHM, time, scope, hash("sha256", canonical)].join("\n")).toString("hex");
    headers.authorization = `${ALGORITHM} Credential=${accessKeyId}/${scope}, SignedHeaders=${signed}, Signature=${signature}`;
    return { url, headers, body };
  };
}

function hmac(key: Buffer, text: string): Buffer<ArrayBuffer> {
  return createHmac("sha256", key).update(text).digest();
}
