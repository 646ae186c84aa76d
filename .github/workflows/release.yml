# Builds the zip and the npm tarballs, and keeps them as the artifacts of the run. It publishes nothing.
# The package looks for its runtimes among the files of the tag's release, so attach them all to that.
name: release
on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  jar:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: mvn -B --no-transfer-progress verify
      - uses: actions/upload-artifact@v4
        with:
          name: jar-and-zip
          path: |
            cli/target/lockstep.jar
            cli/target/lockstep-*.zip

  npm:
    needs: jar
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x64, runner: ubuntu-22.04 }
          - { platform: linux-arm64, runner: ubuntu-22.04-arm }
          - { platform: darwin-x64, runner: macos-15-intel }
          - { platform: darwin-arm64, runner: macos-15 }
          - { platform: win32-x64, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: jar-and-zip
          path: cli/target
      - name: Build the tarballs
        run: node scripts/npm/build --jar cli/target/lockstep.jar
      - name: Install them, and find a desync without the runner's Java
        run: |
          clone=$PWD
          mkdir "$RUNNER_TEMP/project" && cd "$RUNNER_TEMP/project"
          echo '{}' >package.json
          npm install --offline --no-audit --save-dev "$clone"/cli/target/npm/lockstep-[0-9]*.tgz
          status=0
          JAVA_HOME=none node_modules/.bin/lockstep check "$clone/scripts/examples/lua/plain" || status=$?
          [ "$status" -eq 1 ]
          JAVA_HOME=none node_modules/.bin/lockstep fuzz "$clone/scripts/examples/lua/synced"
      - uses: actions/upload-artifact@v4
        with:
          name: lockstep-${{ matrix.platform }}
          path: cli/target/npm/lockstep-${{ matrix.platform }}-*.tgz
      # The package itself is taken from Linux, where files keep their permissions.
      - name: Build the package that names the release's files
        if: matrix.platform == 'linux-x64'
        run: >-
          node scripts/npm/build --jar cli/target/lockstep.jar
          --url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        if: matrix.platform == 'linux-x64'
        with:
          name: lockstep
          path: cli/target/npm/lockstep-[0-9]*.tgz
