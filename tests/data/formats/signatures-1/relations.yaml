format: 1
relations:
  - name: supplier
    from: Pod
    to: ref('Service', self.namespace, 'stock')
    because: "{{ self }} asks {{ cause }}"
