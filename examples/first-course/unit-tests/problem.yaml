name: Stack
