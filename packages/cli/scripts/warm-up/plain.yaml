name: app
