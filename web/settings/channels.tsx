import type { VNode } from "preact";
import { api, everyItem } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { canPush, startPush, stopPush, usePushEndpoint } from "../shell/push.ts";
import { Form } from "../ui/form.tsx";
import { Loaded, Part } from "../ui/layout.tsx";
import { type EndpointOperations, Endpoints } from "./endpoints.tsx";

const OWN: EndpointOperations = {
  list: (after) => api("endpoints", { after }),
  add: (wanted) => api("createEndpoint", wanted),
  enable: (id, enabled) => api("updateEndpoint", { id, enabled }),
  remove: (id) => api("deleteEndpoint", { id }),
  ping: (id) => api("pingEndpoint", { id }),
  deliveries: (id) => (after) => api("endpointDeliveries", { id, after, limit: 5 }),
  rotate: (id) => api("rotateEndpointSecret", { id }),
};

export function Channels(): VNode {
  const device = usePushEndpoint();
  const remove = (id: string): Promise<unknown> => (id === device ? stopPush() : OWN.remove(id));
  return (
    <>
      <Part title="This device">
        {canPush() ? (
          <Push device={device} />
        ) : (
          <p>
            This browser cannot be sent notices here. They need HTTPS and, on an iPhone, that you add this page to the
            Home Screen.
          </p>
        )}
      </Part>
      <Part title="Chats, webhooks and devices">
        <Endpoints operations={{ ...OWN, remove }} reloadKey={device} />
      </Part>
    </>
  );
}

function Push({ device }: { device: string | null }): VNode {
  // The key is read ahead, since Safari asks for permission only straight after a press.
  const loading = useLoad(() => Promise.all([api("notifications"), everyItem(OWN.list)]), { key: device });
  return (
    <Loaded from={loading}>
      {([{ pushKey }, endpoints]) =>
        endpoints.some(({ id, status }) => id === device && status !== "SWITCHED_OFF") ? (
          <Form submit="Stop notices here" quiet action={stopPush}>
            <p>This device shows your notices, until you sign out of it.</p>
          </Form>
        ) : (
          <Form submit="Show notices here" action={() => startPush(pushKey)}>
            <p>This device can tell you when you are wanted, even with the page closed.</p>
          </Form>
        )
      }
    </Loaded>
  );
}
