title: Second release
lang: de
theme: light
