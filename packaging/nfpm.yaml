name: astarlab
arch: ${GOARCH}
version: ${VERSION}
section: education
priority: optional
maintainer: ${MAINTAINER}
license: MIT
description: |
  Watch A* search a map, step by step
  Draw walls, a start and a goal, step the search forwards and backwards,
  read g, h and f in every cell, and be told why each step happened.
# The window loads these when it opens. The commands need none of them.
depends: [libc6, libgl1, libx11-6, libxcursor1, libxext6, libxi6, libxinerama1, libxrandr2, libxrender1]
recommends: [xclip]
contents:
  - {src: "${FOLDER}/astarlab", dst: /usr/bin/astarlab, expand: true}
  - {src: "${FOLDER}/THIRD-PARTY-LICENSES.txt", dst: /usr/share/doc/astarlab/THIRD-PARTY-LICENSES.txt, expand: true}
  - {src: LICENSE, dst: /usr/share/doc/astarlab/copyright}
  - {src: README.md, dst: /usr/share/doc/astarlab/README.md}
  - {src: docs, dst: /usr/share/doc/astarlab/docs, type: tree}
  - {src: packaging/astarlab.desktop, dst: /usr/share/applications/astarlab.desktop}
  - {src: packaging/mime.xml, dst: /usr/share/mime/packages/astarlab.xml}
  - {src: assets/icon.png, dst: /usr/share/icons/hicolor/256x256/apps/astarlab.png}
