// A notebook as the grid's host.
/* global RoleGrid, askerOf */

function render({ model, el }) {
  const ask = askerOf(model, ({ answer }) => answer);
  const grid = new RoleGrid(el, {
    window: (place) => ask({ want: "window", place }),
    find: (text, place) => ask({ want: "find", text, place }),
    act: (action, axis, spans) => ask({ want: "act", action, axis, spans }),
  });
  const show = () => grid.show(model.get("outline"));
  model.on("change:outline", show);
  show();
  return () => grid.remove();
}

export default { render };
