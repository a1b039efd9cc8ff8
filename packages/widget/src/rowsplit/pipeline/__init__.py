"""Reading a real `tf.data` pipeline. Only this folder imports TensorFlow, and it is imported only for a dataset."""
