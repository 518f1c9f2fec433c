<?xml version="1.0" encoding="UTF-8"?>
<!-- The light colours of the source view.

     SPDX-License-Identifier: GPL-3.0-or-later
-->
<style-scheme id="sandtable-light" name="Sandtable Light" version="1.0">
  <style name="text" foreground="#2e2618" background="#fdfaf3"/>
  <style name="line-numbers" foreground="#8f8468" background="#fdfaf3"/>
  <style name="search-match" background="#f8e45c"/>
  <style name="bracket-match" bold="true"/>
  <style name="sandtable:comment" foreground="#75694f" italic="true"/>
  <style name="sandtable:section" foreground="#8f3f0c" bold="true"/>
  <style name="sandtable:key" foreground="#1a5fb4"/>
  <style name="sandtable:name" foreground="#1d6b3c" bold="true"/>
  <style name="sandtable:keyword" foreground="#813d9c"/>
  <style name="sandtable:number" foreground="#9c3b1a"/>
  <style name="sandtable:prose" foreground="#6a4d1c"/>
  <style name="sandtable:punctuation" foreground="#8f8468"/>
</style-scheme>
