// What `mkdocs serve` publishes as sw.js. A copy that was kept from the same address would hide the
// pages that are being edited, so this takes its worker's place and removes both.

{
  const worker = /** @type {any} */ (self);

  const retire = async () => {
    await caches.delete(`xordoc ${worker.registration.scope}`);
    await worker.registration.unregister();
    for (const page of await worker.clients.matchAll()) page.postMessage("retired");
  };

  worker.oninstall = () => worker.skipWaiting();
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(retire());
}
