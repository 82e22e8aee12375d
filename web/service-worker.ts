// Shows what is pushed, and nothing else: no request passes through it, and it keeps no cache.

interface Events {
  push: { data: { json(): { title: string; text: string; url: string } } };
  notificationclick: { notification: Notification };
}

/** TypeScript's own types for a worker cannot be loaded beside those for a page. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

self.addEventListener("push", (event) => {
  const { title, text, url } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body: text, icon: "icon.svg", data: url }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});

export {};
