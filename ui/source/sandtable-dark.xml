<?xml version="1.0" encoding="UTF-8"?>
<!-- The dark colours of the source view.

     SPDX-License-Identifier: GPL-3.0-or-later
-->
<style-scheme id="sandtable-dark" name="Sandtable Dark" version="1.0">
  <style name="text" foreground="#e8e1d1" background="#211f1b"/>
  <style name="line-numbers" foreground="#857d6b" background="#211f1b"/>
  <style name="search-match" background="#7a6410"/>
  <style name="bracket-match" bold="true"/>
  <style name="sandtable:comment" foreground="#a39a85" italic="true"/>
  <style name="sandtable:section" foreground="#f0b267" bold="true"/>
  <style name="sandtable:key" foreground="#8ab8f0"/>
  <style name="sandtable:name" foreground="#8fd6a2" bold="true"/>
  <style name="sandtable:keyword" foreground="#d0a3e3"/>
  <style name="sandtable:number" foreground="#f2a488"/>
  <style name="sandtable:prose" foreground="#d9c79b"/>
  <style name="sandtable:punctuation" foreground="#857d6b"/>
</style-scheme>
