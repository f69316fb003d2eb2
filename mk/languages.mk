# The examples in C#, Java and Node. Each must play the seeded games as Rust and C do.

FOREIGN_PACKAGES += mono-mcs mono-runtime default-jdk-headless libjna-java
FOREIGN_PACKAGES += $(if $(shell command -v npm),,nodejs npm)
JNA_JAR ?= /usr/share/java/jna.jar

SEEDED_GAMES := tests/data/seeded-games.txt
replay_with = cut -d ' ' -f 1-3 $(SEEDED_GAMES) | LD_LIBRARY_PATH=$(C_DEV) xargs $(1) \
	| diff $(SEEDED_GAMES) -

.PHONY: test-languages test-csharp test-java test-node

test-foreign: test-languages
test-languages: test-csharp test-java test-node

test-csharp: c-library-dev
	@mkdir -p $(C_OUT)
	mcs -warnaserror -out:$(C_OUT)/Play.exe bindings/csharp/Play.cs
	$(call replay_with,mono $(C_OUT)/Play.exe)

test-java: c-library-dev
	$(call replay_with,java -cp $(JNA_JAR) -Djna.library.path=$(C_DEV) bindings/java/Play.java)

test-node: c-library-dev .tools/node/package.json
	$(call replay_with,env NODE_PATH=.tools/node/node_modules node bindings/node/play.js)

.tools/node/package.json: bindings/node/package.json
	mkdir -p $(@D)
	cp $< $@
	npm install --prefix $(@D) --no-package-lock --no-audit --no-fund || { rm $@; false; }
