<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>urn:kledger:{{ identity | digits }}</id>
<title>{{ site.name }}: changes of first place</title>
<updated>{{ updated.isoformat() }}</updated>
<author><name>{{ site.name }}</name></author>
<link href="{{ root }}changes/"/>
<link rel="self" href="{{ root }}changes/feed.xml"/>
{% for comparison, reign in changes %}
{% set names = (comparison.level or comparison.ranked[:1]) | map(attribute="implementation.title") | listing(3) %}
<entry>
  <id>urn:kledger:{{ comparison.key | digits }}:{{ reign.since.timestamp() | int }}</id>
  <title>{{ comparison.operation.title }}, {{ comparison | size_words | truncate(80) }}, on {{ comparison | device }}: {{ names }} {% if comparison.level %}are now level at the top{% elif comparison.too_noisy_run %}comes first, with no winner{% elif comparison.is_contested %}comes first{% else %}is the only result{% endif %}</title>
  <updated>{{ reign.since.isoformat() }}</updated>
  <link href="{{ root }}{{ comparison | comparison_address }}"/>
  <summary>{{ comparison | metric_words | capitalize }} at {{ comparison | workload_words | truncate(200) }}, after a {{ reign.cause }}. Today: {{ comparison | answer }}</summary>
</entry>
{% endfor %}
</feed>
