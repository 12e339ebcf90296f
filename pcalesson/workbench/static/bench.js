// Arrow keys stay in the workbench's lists.
/* global keepKeysIn */

export default { render: ({ el, signal }) => keepKeysIn(() => el.closest(".pca-bench"), signal) };
