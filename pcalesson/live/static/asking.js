// Requests from a widget's view to the kernel.
/* exported askerOf */

/** A function that sends a request, and gives a promise of `pick(message, buffers)` of its answer. */
function askerOf(model, pick) {
  // Answers reach every view of the widget, in every tab, so each request has its own name.
  const unanswered = new Map();
  model.on("msg:custom", (message, buffers) => {
    unanswered.get(message.id)?.(pick(message, buffers));
    unanswered.delete(message.id);
  });
  return (request) =>
    new Promise((resolve) => {
      const id = Math.random();
      unanswered.set(id, resolve);
      model.send({ id, ...request });
    });
}
