const optional = (type, more = {}) => ({ type, optional: true, ...more });
const block = (nesting_mode, attributes, more = {}) => ({
  nesting_mode,
  block: { attributes, block_types: more.block_types },
  ...more,
});

/** A provider schema with each kind of attribute, and each nesting mode. */
export const PROVIDER_SCHEMA = {
  provider_schemas: {
    demo: {
      resource_schemas: {
        demo_app_server: {
          block: {
            attributes: {
              id: optional('string', { computed: true }),
              name: { type: 'string', required: true, description: 'A name.' },
              self_link: { type: 'string', computed: true },
              legacy: optional('bool', { deprecated: true }),
              password: optional('string', { sensitive: true }),
              tags: optional(['set', 'string']),
              users: {
                optional: true,
                nested_type: { nesting_mode: 'map', attributes: { key: optional('string', { sensitive: true }) } },
              },
            },
            block_types: {
              nic: block(
                'list',
                { network: optional('string') },
                { min_items: 1, block_types: { alias: block('set', { range: optional('string') }) } },
              ),
              boot: block('list', { size: optional('number') }, { max_items: 1 }),
              route: block('map', { via: optional('string') }),
              timeouts: block('single', { create: optional('string') }),
            },
          },
        },
      },
    },
  },
};
