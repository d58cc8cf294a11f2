<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-svmlab">
    <comment>Margin Lab scene</comment>
    <comment xml:lang="ko">Margin Lab 장면</comment>
    <icon name="margin-lab"/>
    <glob pattern="*.svmlab"/>
  </mime-type>
  <mime-type type="application/x-svmlecture">
    <comment>Margin Lab lecture</comment>
    <comment xml:lang="ko">Margin Lab 강의</comment>
    <icon name="margin-lab"/>
    <glob pattern="*.svmlecture"/>
  </mime-type>
</mime-info>
